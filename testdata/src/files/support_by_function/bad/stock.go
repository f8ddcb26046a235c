// Package stock has a constructor whose name only begins like that of test support.
package stock

import "net/http"

func NewTestimonialClient() *http.Client {
	return &http.Client{} // want `bareclient: `
}
