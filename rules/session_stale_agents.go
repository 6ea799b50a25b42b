package rules

import (
	"net/http"

	"mcpdoctor/probes/evidence"
)

func strandedByBoot(c *Case, s evidence.Server, _ []evidence.Log) *Finding {
	boot, booted := c.boot()
	if !booted || !c.keepsSessions() || boot.log.Truncated {
		return nil
	}
	served, stranded := c.leftOpenByBoot(pathOf(s.URL))
	if !stranded || c.clientsReturned(s) {
		return nil
	}
	return c.adviseRestartingAgents(found("The server has restarted since it last served a client, and none has reconnected").citing(served.quote(), citeBoot(boot)))
}

// leftOpenByBoot returns the last request that was served before the newest boot, if some session outlived it.
func (c *Case) leftOpenByBoot(path string) (served visit, open bool) {
	boot, booted := c.boot()
	earlier := c.traffic(path).where(func(v visit) bool { return booted && v.end().before(boot.moment) && v.succeeded() })
	served, _ = last(earlier)
	return served, earlier.total() > 1 && !earlier.allEnded()
}

// allEnded reports whether every client that shook hands also said goodbye.
func (vs visits) allEnded() bool {
	final, _ := last(vs)
	opened := vs.where(func(v visit) bool { return v.posted(http.StatusAccepted) })
	return final.endedSession() && vs.where(visit.endedSession).total() >= opened.total()
}

// clientsReturned reports whether the serving revision has had clients since its newest boot.
func (c *Case) clientsReturned(s evidence.Server) bool {
	recent := c.traffic(pathOf(s.URL)).where(func(v visit) bool { return v.succeeded() && !c.retired(v.end()) })
	if boot, booted := c.boot(); booted {
		recent = recent.since(boot.moment)
	}
	return recent.shookHands() || recent.total() > noiseCount
}

func strandedByDeploy(c *Case, s evidence.Server, before evidence.Evidence) *Finding {
	restart, restarted := c.restartSince(before)
	if !restarted || !newCase(&before, c.shell).keepsSessions() || !c.keepsSessions() || c.clientsReturned(s) {
		return nil
	}
	return c.adviseRestartingAgents(found("The deploy restarted a server that keeps sessions, so connected agents have lost theirs").held(Likely).citing(restart))
}
