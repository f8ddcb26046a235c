// Package boot only complains when its attempts run out, and goes on.
package boot

import (
	"net/http"
	"time"
)

type Logger interface {
	Warnf(format string, args ...any)
	Fatalf(format string, args ...any)
	Exit(code int)
}

func Settings(hc *http.Client, logger Logger) *http.Response {
	for attempt := 1; ; attempt++ { // want `GET /settings`
		resp, err := hc.Get("https://config.example.com/settings")
		if err == nil {
			return resp
		}
		if attempt >= 5 {
			logger.Warnf("no settings: %v", err)
		}
		time.Sleep(time.Second)
	}
}
