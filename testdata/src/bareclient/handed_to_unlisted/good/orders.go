// Package orders is silent: only a library uses the client, and may bound its calls.
package orders

import (
	"net/http"

	"example.com/parcels"
)

func Setup() {
	hc := &http.Client{}
	parcels.ReportThrough(hc)
}
