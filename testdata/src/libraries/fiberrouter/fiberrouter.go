// Package fiberrouter uses fiber v2.
package fiberrouter

import (
	"context"
	"net/http"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/recover"
	"github.com/gofiber/fiber/v2/middleware/timeout"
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

func deadline(c *fiber.Ctx) error {
	ctx, cancel := context.WithTimeout(c.UserContext(), time.Second)
	defer cancel()
	c.SetUserContext(ctx)
	return c.Next()
}

func stock(c *fiber.Ctx) error { return bounded(c.UserContext()) }

func Serve() error {
	app := fiber.New()
	app.Use(recover.New())
	app.Get("/open", func(c *fiber.Ctx) error { return unbounded(c.UserContext()) })
	app.Get("/one", timeout.NewWithContext(stock, time.Second))
	app.Group("/api", deadline).Get("/stock", stock)
	return app.Listen(":8080")
}
