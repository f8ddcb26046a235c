// Package main is fine: the callee sets its own deadline.
package main

import (
	"log"
	"net/http"

	"example.com/cases/notimeout/gin_group_two_packages/good2/geo"
	"github.com/gin-gonic/gin"
)

func main() {
	r := gin.New()
	v1 := r.Group("/v1")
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
