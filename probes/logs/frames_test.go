package logs

import (
	"fmt"
	"strings"
	"testing"

	"mcpdoctor/probes/evidence"
)

func TestTheFramesThatTellSurviveADeepStack(t *testing.T) {
	layers := strings.Repeat(`  File "/usr/lib/python3.12/site-packages/web/routing.py", line 71, in handle
    return await self.inner(scope)
           ^^^^^^^^^^^^^^^^^^^^^^^
`, 2000)
	log, _ := read(t, `Traceback (most recent call last):
  File "/usr/lib/python3.12/site-packages/web/__main__.py", line 4, in <module>
    main()
`+layers+`  File "/app/orders.py", line 21, in get_order
    return client.get(order)
`+layers+`  File "/usr/lib/python3.12/site-packages/shop/client.py", line 9, in get
    raise Gone(order)
shop.Gone: order 7
`)
	if len(log.Errors) != 1 {
		t.Fatalf("got %q", kindsOf(log))
	}
	got := log.Errors[0]
	app := evidence.Frame{File: "/app/orders.py", Line: 21, Function: "get_order", Code: "return client.get(order)"}
	origin := evidence.Frame{File: "/usr/lib/python3.12/site-packages/shop/client.py", Line: 9, Function: "get", Code: "raise Gone(order)"}
	if !got.Uncaught || got.AppFrame != app || got.Causes[0].Origin != origin {
		t.Errorf("got %+v", got.Error)
	}
}

func TestATracebackThatWasCollectedSlowlyStaysWhole(t *testing.T) {
	lines := "Traceback (most recent call last):\n" + `  File "/app/orders.py", line 21, in get_order` + "\n" +
		strings.Repeat(`  File "/usr/lib/python3.12/site-packages/web/routing.py", line 71, in handle`+"\n    return self.inner(scope)\n", 8) + "shop.Gone: order 7"
	var dated strings.Builder
	for second, line := range strings.Split(lines, "\n") {
		fmt.Fprintf(&dated, "2026-03-01T10:00:%02d.000000000Z %s\n", second, line)
	}
	if log, _ := read(t, dated.String()); len(log.Errors) != 1 || log.Errors[0].AppFrame.Function != "get_order" || len(log.Errors[0].Causes) != 1 {
		t.Errorf("got %+v", log.Errors)
	}
}
