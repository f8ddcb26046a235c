// Package boot is silent: the project's own Exit ends the process after five attempts.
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
	for attempt := 1; ; attempt++ {
		resp, err := hc.Get("https://config.example.com/settings")
		if err == nil {
			return resp
		}
		if attempt >= 5 {
			logger.Exit(1)
		}
		time.Sleep(time.Second)
	}
}
