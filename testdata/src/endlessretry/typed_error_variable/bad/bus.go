// Package bus stops on a wrong password, and on nothing else.
package bus

import (
	"errors"
	"time"

	amqp "github.com/rabbitmq/amqp091-go"
)

func Dial(uri string) (*amqp.Connection, error) {
	for { // want `repeats amqp.Dial for ever`
		conn, err := amqp.Dial(uri)
		if err == nil || errors.Is(err, amqp.ErrCredentials) {
			return conn, err
		}
		time.Sleep(time.Second)
	}
}
