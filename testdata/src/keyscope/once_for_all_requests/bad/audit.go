// Package audit makes one key for all the requests that it serves.
package audit

import (
	"net/http"
	"strings"
	"sync"

	"github.com/gin-gonic/gin"
	"github.com/google/uuid"
)

var key = sync.OnceValue(uuid.NewString)

func Routes(router *gin.Engine, client *http.Client) {
	router.DELETE("/entries/:id", func(c *gin.Context) {
		req, err := http.NewRequestWithContext(c.Request.Context(), "POST", "https://audit.example.com/events", strings.NewReader(c.Param("id")))
		if err == nil {
			req.Header.Set("Idempotency-Key", key())
			client.Do(req) // want `POST /events has the key Idempotency-Key, which is made once and shared`
		}
	})
}
