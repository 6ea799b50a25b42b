package rules

import (
	"fmt"
	"net/http"
	"slices"

	"mcpdoctor/probes/evidence"
)

// visit is a run of like requests in an access log.
type visit struct {
	evidence.Request
	log *evidence.Log
}

func (v visit) start() moment { return moment{v.First, v.log} }
func (v visit) end() moment   { return moment{v.Last, v.log} }

func (v visit) posted(status int) bool { return v.Method == http.MethodPost && v.Status == status }
func (v visit) succeeded() bool        { return v.Status/100 == 2 }
func (v visit) endedSession() bool     { return v.Method == http.MethodDelete && v.succeeded() }

func (v visit) quote() Cite {
	cite := v.end().cite(v.Text)
	if v.Count > 1 {
		cite.Text += fmt.Sprintf(" (%d in a row)", v.Count)
	}
	return cite
}

// visits are requests to one path, oldest first.
type visits []visit

// traffic is what clients other than the doctor asked of a path.
func (c *Case) traffic(path string) visits {
	var all visits
	logs := c.Logs.OrZero()
	for i := range logs {
		var byServer, byIngress visits
		for _, request := range logs[i].Requests {
			switch {
			case request.Path != path:
			case request.Last.Kind == evidence.HTTP:
				byIngress = append(byIngress, visit{request, &logs[i]})
			default:
				byServer = append(byServer, visit{request, &logs[i]})
			}
		}
		if len(byServer) == 0 { // where both log a request, it must count once
			byServer = byIngress
		}
		all = append(all, byServer.withoutDoctor(c.Server.OrZero().Unmarked)...)
	}
	slices.SortStableFunc(all, func(a, b visit) int { return a.end().compare(b.end()) })
	return all
}

// currentTraffic is the traffic of the serving revision, or of the newest boot.
func (c *Case) currentTraffic(path string) visits {
	return c.traffic(path).where(func(v visit) bool { return c.superseded(v.end()) == "" })
}

func (c *Case) loggedPaths() []string {
	var paths []string
	for _, log := range c.Logs.OrZero() {
		for _, request := range log.Requests {
			paths = append(paths, request.Path)
		}
	}
	return distinct(paths)
}

// withoutDoctor removes the traces of this check and of earlier ones: the marked requests, the one
// unmarked handshake beside each opening marker, and all between the markers where the server refuses them.
func (vs visits) withoutDoctor(lastCheckUnmarked bool) visits {
	for i, v := range vs {
		if v.Marker != evidence.MarkBegin {
			continue
		}
		end, unmarked := vs.unmarkedUntil(i, lastCheckUnmarked)
		handshakeStatus := v.Status
		if unmarked {
			handshakeStatus = http.StatusOK
		}
		vs.discountNear(i, v.Count, func(other visit) bool { return other.posted(handshakeStatus) })
		if unmarked {
			vs[i:end].discountAll()
			vs.discountNear(end, 1, visit.endedSession)
		}
	}
	return slices.DeleteFunc(vs, func(v visit) bool { return v.Marker != "" || v.Count <= 0 })
}

// unmarkedUntil finds the end of the check that an opening marker began, if that check went unmarked.
func (vs visits) unmarkedUntil(begin int, lastCheckUnmarked bool) (end int, unmarked bool) {
	for i := begin + 1; i < len(vs); i++ {
		if marker := vs[i].Marker; marker == evidence.MarkBegin || marker == evidence.MarkEnd {
			return i, marker == evidence.MarkEnd
		}
	}
	// The closing marker may not be in the log yet. A check that sign-in refused sent nothing more.
	refusedMarker := vs[begin].Status == http.StatusNotFound || vs[begin].Status == http.StatusBadRequest
	return len(vs), lastCheckUnmarked && refusedMarker
}

func (vs visits) discountAll() {
	for i := range vs {
		vs[i].Count = 0
	}
}

// discountNear takes requests off the nearest unmarked run that fits. Those of one wave are logged in any order.
func (vs visits) discountNear(i int, count int64, fits func(visit) bool) {
	for _, j := range []int{i - 1, i + 1, i - 2, i + 2, i - 3, i + 3} {
		if j >= 0 && j < len(vs) && vs[j].Marker == "" && vs[j].Count > 0 && fits(vs[j]) {
			vs[j].Count -= count
			return
		}
	}
}

func (vs visits) where(keep func(visit) bool) visits { return only(vs, keep) }

func (vs visits) since(m moment) visits {
	return vs.where(func(v visit) bool { return !v.end().before(m) })
}

func (vs visits) total() (count int64) {
	for _, v := range vs {
		count += v.Count
	}
	return count
}

// shookHands looks for a 200 followed by a 202. A lone 200 may be anyone's probe.
func (vs visits) shookHands() bool {
	answered := slices.IndexFunc(vs, func(v visit) bool { return v.posted(http.StatusOK) })
	return answered >= 0 && slices.ContainsFunc(vs[answered:], func(v visit) bool { return v.posted(http.StatusAccepted) })
}
