// Package main is fine: the client has a timeout.
package main

import (
	"log"
	"net/http"
	"os"
	"time"

	"github.com/go-resty/resty/v2"
	"github.com/labstack/echo/v4"
)

type prices struct{ *resty.Client }

func newPrices(base string) prices {
	return prices{resty.New().SetBaseURL(base).SetTimeout(4 * time.Second)}
}

func (p prices) show(c echo.Context) error {
	resp, err := p.R().SetContext(c.Request().Context()).Get("/prices/" + c.Param("id"))
	if err != nil {
		return err
	}
	return c.JSONBlob(http.StatusOK, resp.Body())
}

func main() {
	e := echo.New()
	e.GET("/prices/:id", newPrices(os.Getenv("PRICES")).show)
	log.Fatal(e.Start(":8080"))
}
