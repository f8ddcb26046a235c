// Package mw builds the middleware's limiter inside the request closure.
package mw

import (
	"net/http"

	"github.com/gin-gonic/gin"
	"golang.org/x/time/rate"
)

func Throttle(perSecond int) gin.HandlerFunc {
	return func(c *gin.Context) {
		lim := rate.NewLimiter(rate.Limit(perSecond), perSecond) // want `x/time/rate limiter.*dropped`
		if !lim.Allow() {
			c.AbortWithStatus(http.StatusTooManyRequests)
			return
		}
		c.Next()
	}
}
