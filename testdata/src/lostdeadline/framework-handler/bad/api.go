// Package api has handlers of gin and echo that drop their request's context.
package api

import (
	"context"
	"database/sql"
	"net/http"

	"github.com/gin-gonic/gin"
	"github.com/labstack/echo/v4"
)

type API struct{ DB *sql.DB }

func (a *API) Gin(c *gin.Context) {
	c.String(http.StatusOK, "%v", a.DB.PingContext(context.Background())) // want `a\.DB\.PingContext gets context\.Background\(\) although c\.Request\.Context\(\) is in scope`
}

func (a *API) Echo(c echo.Context) error {
	return a.DB.PingContext(context.TODO()) // want `a\.DB\.PingContext gets context\.TODO\(\) although c\.Request\(\)\.Context\(\) is in scope`
}
