// Package install is silent: a person gives the address for each round.
package install

import (
	"fmt"
	"net/http"
)

func Configure(hc *http.Client, host *string) {
	_, _ = fmt.Scanln(host)
	resp, err := hc.Get("https://" + *host + "/version")
	if err != nil {
		Configure(hc, host)
		return
	}
	resp.Body.Close()
}
