package shop

import (
	"net/http"
	"testing"
)

func TestRates(t *testing.T) {
	http.Get("https://rates.example.com/today")
}

//resilvet:ignore
var _ = 0
