package traffic

import (
	"net/http"
	"slices"

	"mcpdoctor/probes/evidence"
)

// withoutDoctor removes the traces of this check and of earlier ones. It goes by their markers, and in a log
// that drops the query, by their shape.
func (vs Visits) withoutDoctor(lastCheckUnmarked bool) Visits {
	if !slices.ContainsFunc(vs, func(v Visit) bool { return v.Marker != "" }) {
		signed := vs.triesOtherSlash()
		vs.discountChecks(func(burst Visits) bool { return signed(burst) || burst.looksLikeCheck() })
		vs.discountSearches()
	}
	for i, v := range vs {
		if v.Marker == evidence.MarkBegin {
			vs.discountUnmarked(i, lastCheckUnmarked)
		}
	}
	return slices.DeleteFunc(vs, func(v Visit) bool { return v.Marker != "" || v.Count <= 0 })
}

// discountUnmarked takes off the plain requests that an opening marker stands for: a handshake, or the failed request
// that it repeats. Where the server refuses markers, it takes off all up to the closing one.
func (vs Visits) discountUnmarked(begin int, lastCheckUnmarked bool) {
	end, unmarked := vs.unmarkedUntil(begin, lastCheckUnmarked)
	if unmarked {
		for i := begin + 1; i < end; i++ {
			vs[i].Count = 0
		}
		vs.discountNear(end, 1, Visit.EndedSession)
	}
	marker, notification := vs[begin], func(v Visit) bool { return v.Posted(http.StatusAccepted) }
	if !unmarked && vs.isSearch(begin) && vs.discountNear(begin, marker.Count, func(v Visit) bool { return v.Posted(http.StatusNotFound) }) {
		return
	}
	// The notification is sent beside the marker, so one that is further back is a client's.
	beside := max(begin-1, 0)
	status := marker.Status
	if notified := vs[beside:].discountNear(begin-beside, marker.Count, notification); notified || unmarked {
		status = http.StatusOK
	}
	vs.discountNear(begin, marker.Count, func(v Visit) bool { return v.Posted(status) })
}

// isSearch recognises a ping of the search for a path, which gets 404 for its made-up session.
// It follows no handshake, or else the marker of the check's own handshake comes next.
func (vs Visits) isSearch(begin int) bool {
	shookHands := slices.ContainsFunc(vs[max(begin-2, 0):begin], func(v Visit) bool { return v.Marker == "" && v.Posted(http.StatusOK) })
	later := vs[begin+1:]
	next := slices.IndexFunc(later, func(v Visit) bool { return v.Marker != "" })
	return vs[begin].Status == http.StatusNotFound && (!shookHands || next >= 0 && later[next].Marker == evidence.MarkBegin)
}

// Checks is the most checks that can have left their opening marker at a path.
func Checks(log *evidence.Log, path string) int64 {
	return visitsIn(log, path).Where(func(v Visit) bool { return v.Marker == evidence.MarkBegin }).Total()
}

// unmarkedUntil finds the end of the check that an opening marker began, if that check went unmarked.
func (vs Visits) unmarkedUntil(begin int, lastCheckUnmarked bool) (end int, unmarked bool) {
	for i := begin + 1; i < len(vs); i++ {
		if marker := vs[i].Marker; marker == evidence.MarkBegin || marker == evidence.MarkEnd {
			return i, marker == evidence.MarkEnd
		}
	}
	// The closing marker may not be in the log yet. A check that sign-in refused sent nothing more.
	return len(vs), lastCheckUnmarked && vs[begin].Status != http.StatusUnauthorized && !slices.ContainsFunc(vs[begin:], func(v Visit) bool { return v.Marker == evidence.MarkProbe })
}

// discountNear takes requests off the nearest unmarked run that fits. Those of one wave are logged in any order.
func (vs Visits) discountNear(i int, count int64, fits func(Visit) bool) (found bool) {
	for _, j := range []int{i - 1, i + 1, i - 2, i + 2, i - 3, i + 3} {
		if j >= 0 && j < len(vs) && vs[j].Marker == "" && vs[j].Count > 0 && fits(vs[j]) {
			vs[j].Count -= count
			return true
		}
	}
	return false
}
