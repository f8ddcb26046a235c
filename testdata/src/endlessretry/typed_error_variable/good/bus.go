// Package bus is silent: it counts its attempts too.
package bus

import (
	"errors"
	"time"

	amqp "github.com/rabbitmq/amqp091-go"
)

func Dial(uri string) (*amqp.Connection, error) {
	for attempt := 1; ; attempt++ {
		conn, err := amqp.Dial(uri)
		if err == nil || errors.Is(err, amqp.ErrCredentials) || attempt == 5 {
			return conn, err
		}
		time.Sleep(time.Second)
	}
}
