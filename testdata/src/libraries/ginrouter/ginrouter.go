// Package ginrouter uses gin.
package ginrouter

import (
	"context"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"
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

func deadline(c *gin.Context) {
	ctx, cancel := context.WithTimeout(c.Request.Context(), time.Second)
	defer cancel()
	c.Request = c.Request.WithContext(ctx)
	c.Next()
}

func Serve() error {
	r := gin.Default()
	r.GET("/open", func(c *gin.Context) { _ = unbounded(c.Request.Context()) })
	r.GET("/one", deadline, func(c *gin.Context) { _ = bounded(c.Request.Context()) })
	api := r.Group("/api")
	api.Use(deadline)
	api.GET("/stock", func(c *gin.Context) { _ = bounded(c.Request.Context()) })
	return r.Run()
}
