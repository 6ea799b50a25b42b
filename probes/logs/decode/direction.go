package decode

import (
	"cmp"

	"mcpdoctor/probes/logs/clock"
)

// direction is how a file is ordered, as its first batch shows.
type direction struct {
	// sorts is false for an application's own log, whose order is more reliable than its few times.
	sorts bool
	// reversed says that of two rows with one time, the later in the file is the older.
	reversed bool
	// backward says that each batch is older than the one before.
	backward bool
}

func directionOf(rows []HeldRow, newestFirst bool) *direction {
	var dated, rises, falls int
	var previous clock.Instant
	for i := range rows {
		at := rows[i].Time
		switch {
		case at == 0:
			continue
		case previous == 0:
		case at > previous:
			rises++
		case at < previous:
			falls++
		}
		dated++
		previous = at
	}
	mostlyDated := dated >= len(rows)*9/10 && dated > 0
	shownReversed := falls > 2*rises && (mostlyDated || falls > 10)
	presumedReversed := newestFirst && dated > 0 && rises <= 2*falls
	reversed := shownReversed || presumedReversed
	return &direction{sorts: mostlyDated || reversed, reversed: reversed}
}

// trendsBackward compares rows that are further apart than a shuffle moves them.
func trendsBackward(rows []HeldRow) bool {
	votes, distance := 0, len(rows)*2/3
	for i := range rows[distance:] {
		votes += cmp.Compare(rows[i].key, rows[i+distance].key)
	}
	return votes > 0
}

// compare orders two rows as the file should have them.
func (d *direction) compare(a, b *HeldRow) int {
	order := cmp.Compare(a.key, b.key)
	if order == 0 {
		order = cmp.Compare(a.Order, b.Order)
		if d.reversed {
			order = -order
		}
	}
	if d.backward {
		return -order
	}
	return order
}

// holds reports whether rows are in order already, as most are.
func (d *direction) holds(rows []HeldRow) bool {
	for i := 1; i < len(rows); i++ {
		if rises := rows[i-1].key < rows[i].key; (!rises || d.backward) && d.compare(&rows[i-1], &rows[i]) > 0 {
			return false
		}
	}
	return true
}
