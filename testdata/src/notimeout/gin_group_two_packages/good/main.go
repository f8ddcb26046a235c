// Package main is fine: the group's middleware adds a deadline.
package main

import (
	"context"
	"log"
	"net/http"
	"time"

	"example.com/cases/notimeout/gin_group_two_packages/good/geo"
	"github.com/gin-gonic/gin"
)

func main() {
	r := gin.New()
	v1 := r.Group("/v1", func(c *gin.Context) {
		ctx, cancel := context.WithTimeout(c.Request.Context(), 3*time.Second)
		defer cancel()
		c.Request = c.Request.WithContext(ctx)
		c.Next()
	})
	v1.GET("/ready", ready("http://geo.internal/ready"))
	log.Fatal(r.Run())
}

func ready(addr string) gin.HandlerFunc {
	return func(c *gin.Context) {
		if err := geo.Ping(c.Request.Context(), addr); err != nil {
			c.Status(http.StatusBadGateway)
		}
	}
}
