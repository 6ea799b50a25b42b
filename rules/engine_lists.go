package rules

import "slices"

func distinct[T comparable](items []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(items, func(item T) bool {
		repeated := seen[item]
		seen[item] = true
		return repeated
	})
}

func last[T any](items []T) (T, bool) {
	if len(items) == 0 {
		var none T
		return none, false
	}
	return items[len(items)-1], true
}

func without(items, unwanted []string) []string {
	sorted := slices.Sorted(slices.Values(unwanted))
	return slices.DeleteFunc(slices.Clone(items), func(item string) bool {
		_, present := slices.BinarySearch(sorted, item)
		return present
	})
}

func overlap(a, b []string, form func(string) string) bool {
	return slices.ContainsFunc(a, func(x string) bool {
		return slices.ContainsFunc(b, func(y string) bool { return form(x) == form(y) })
	})
}

// only returns the items that fit, in a list of its own.
func only[List ~[]T, T any](items List, keep func(T) bool) List {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

func every[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
