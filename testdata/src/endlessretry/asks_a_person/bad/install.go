// Package install checks one address until that works.
package install

import (
	"fmt"
	"net/http"
)

func Configure(hc *http.Client, host *string) {
	fmt.Println("Host:", *host)
	resp, err := hc.Get("https://" + *host + "/version")
	if err != nil {
		Configure(hc, host) // want `recursion of Configure.*GET /version`
		return
	}
	resp.Body.Close()
}
