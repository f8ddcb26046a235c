// Package api is silent: its handlers pass their request's context on.
package api

import (
	"database/sql"
	"net/http"

	"github.com/gin-gonic/gin"
	"github.com/labstack/echo/v4"
)

type API struct{ DB *sql.DB }

func (a *API) Gin(c *gin.Context) {
	c.String(http.StatusOK, "%v", a.DB.PingContext(c.Request.Context()))
}

func (a *API) Echo(c echo.Context) error {
	return a.DB.PingContext(c.Request().Context())
}
