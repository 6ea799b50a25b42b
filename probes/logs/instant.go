package logs

import (
	"time"
)

// instant is a time in Unix nanoseconds, or zero when it is unknown.
type instant int64

func instantOf(t time.Time) instant {
	if year := t.Year(); year <= 1970 || year > 2200 {
		return 0
	}
	return instant(t.UnixNano())
}

func (i instant) asTime() time.Time {
	if i == 0 {
		return time.Time{}
	}
	return time.Unix(0, int64(i)).UTC()
}

func (i instant) minus(d time.Duration) instant {
	if i == 0 {
		return 0
	}
	return i - instant(d)
}
