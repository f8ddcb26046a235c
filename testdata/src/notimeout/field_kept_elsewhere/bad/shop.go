// Package shop is silent: it only brings the connection to the package that uses it.
package shop

import (
	"example.com/cases/notimeout/field_kept_elsewhere/bad/carts"
	"example.com/cases/notimeout/field_kept_elsewhere/bad/conn"
)

func Drop(id string) error {
	c, err := conn.Open()
	if err != nil {
		return err
	}
	return (&carts.Store{Conn: c}).Drop(id)
}
