// Package fiber3 uses fiber v3.
package fiber3

import (
	"context"
	"net/http"
	"time"

	"github.com/gofiber/fiber/v3"
	"github.com/gofiber/fiber/v3/middleware/recover"
	"github.com/gofiber/fiber/v3/middleware/timeout"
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

func deadline(c fiber.Ctx) error {
	ctx, cancel := context.WithTimeout(c.Context(), time.Second)
	defer cancel()
	c.SetContext(ctx)
	return c.Next()
}

func stock(c fiber.Ctx) error { return bounded(c.Context()) }

func Serve() error {
	app := fiber.New()
	app.Use(recover.New())
	app.Get("/open", func(c fiber.Ctx) error { return unbounded(c.Context()) })
	app.Get("/one", timeout.New(stock, timeout.Config{Timeout: time.Second}))
	app.Group("/api", deadline).Get("/stock", stock)
	return app.Listen(":8080")
}
