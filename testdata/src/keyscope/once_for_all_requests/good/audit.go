// Package audit is silent: each request has its own key.
package audit

import (
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"
	"github.com/google/uuid"
)

var key = uuid.NewString

func Routes(router *gin.Engine, client *http.Client) {
	router.DELETE("/entries/:id", func(c *gin.Context) {
		req, err := http.NewRequestWithContext(c.Request.Context(), "POST", "https://audit.example.com/events", strings.NewReader(c.Param("id")))
		if err == nil {
			req.Header.Set("Idempotency-Key", key())
			client.Do(req)
		}
	})
}
