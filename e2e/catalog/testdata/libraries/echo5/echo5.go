// Package echo5 uses echo v5.
package echo5

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v5"
	"github.com/labstack/echo/v5/middleware"
)

func unbounded(ctx context.Context) error {
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://stock.example/items", nil)
	_, err := http.DefaultClient.Do(req) // want "notimeout: "
	return err
}

func bounded(ctx context.Context) error {
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://stock.example/items", nil)
	_, err := http.DefaultClient.Do(req)
	return err
}

func Serve() error {
	e := echo.New()
	e.Use(middleware.Recover())
	e.GET("/open", func(c *echo.Context) error { return unbounded(c.Request().Context()) })
	e.GET("/one", func(c *echo.Context) error { return bounded(c.Request().Context()) }, middleware.ContextTimeout(time.Second))
	api := e.Group("/api", middleware.ContextTimeout(time.Second))
	api.GET("/stock", func(c *echo.Context) error { return bounded(c.Request().Context()) })
	return e.Start(":8080")
}
