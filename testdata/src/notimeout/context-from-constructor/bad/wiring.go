// Package wiring is silent: the service has the finding, if there is one.
package wiring

import (
	"example.com/cases/notimeout/context-from-constructor/bad/deps"
	"example.com/cases/notimeout/context-from-constructor/bad/service"
)

func Run() error {
	d, err := deps.New()
	if err != nil {
		return err
	}
	s := service.New(d)
	return s.Start()
}
