// Package api is silent: an option gives the engine, and the mux inside it, a deadline.
package api

import (
	"context"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"
)

func limit(engine *gin.Engine) {
	engine.Use(func(c *gin.Context) {
		ctx, cancel := context.WithTimeout(c.Request.Context(), time.Second)
		defer cancel()
		c.Request = c.Request.WithContext(ctx)
		c.Next()
	})
}

func Serve() error {
	mux := http.NewServeMux()
	mux.HandleFunc("/quote", quote)
	engine := gin.New(limit)
	engine.GET("/quote", gin.WrapH(mux))
	return engine.Run()
}

func quote(w http.ResponseWriter, r *http.Request) {
	req, err := http.NewRequestWithContext(r.Context(), http.MethodGet, "https://quotes.example.com/today", nil)
	if err != nil {
		return
	}
	if resp, err := http.DefaultClient.Do(req); err == nil {
		resp.Body.Close()
	}
}
