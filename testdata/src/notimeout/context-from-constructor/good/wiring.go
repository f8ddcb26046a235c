// Package wiring is silent: the service has the finding, if there is one.
package wiring

import (
	"example.com/cases/notimeout/context-from-constructor/good/deps"
	"example.com/cases/notimeout/context-from-constructor/good/service"
)

func Run() error {
	d, err := deps.New()
	if err != nil {
		return err
	}
	s := service.New(d)
	return s.Start()
}
