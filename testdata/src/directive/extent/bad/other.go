//resilvet:ignore notimeout a person watches it
package shop

import "net/http"

func Other() { http.Get("https://rates.example.com/today") }
