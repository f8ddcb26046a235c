package shop_test

import (
	"net/http"
	"testing"
)

func TestOutside(t *testing.T) {
	http.Get("https://rates.example.com/today")
}
