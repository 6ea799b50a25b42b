package logs

import (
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
