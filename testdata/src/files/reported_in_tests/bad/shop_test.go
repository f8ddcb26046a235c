package shop

import (
	"net/http"
	"testing"
)

func TestRates(t *testing.T) {
	http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

//resilvet:ignore // want `directive: .*no rule`
var _ = 0
