// Package boot is silent: a helper that only exits ends the process after five attempts.
package boot

import (
	"net/http"
	"time"
)

type Logger interface {
	Print(args ...any)
	Exit(code int)
}

func giveUp(logger Logger) {
	logger.Print("no settings")
	logger.Exit(1)
}

func Settings(hc *http.Client, logger Logger) *http.Response {
	for attempt := 1; ; attempt++ {
		resp, err := hc.Get("https://config.example.com/settings")
		if err == nil {
			return resp
		}
		if attempt >= 5 {
			giveUp(logger)
		}
		time.Sleep(time.Second)
	}
}
