// Package events publishes again through another channel of one pool.
package events

import (
	"context"
	"time"

	amqp "github.com/rabbitmq/amqp091-go"
)

type Pool struct {
	conn *amqp.Connection
	idle chan *amqp.Channel
}

func (p *Pool) get() (*amqp.Channel, error) {
	select {
	case ch := <-p.idle:
		return ch, nil
	default:
		return p.conn.Channel()
	}
}

func (p *Pool) Emit(ctx context.Context, event []byte) error {
	for attempt := 1; ; attempt++ {
		ch, err := p.get()
		if err != nil {
			return err
		}
		err = ch.PublishWithContext(ctx, "events", "", false, false, amqp.Publishing{Body: event}) // want `ch\.PublishWithContext is tried up to 3 times by the loop in Pool\.Emit`
		if err == nil || attempt == 3 {
			return err
		}
		time.Sleep(time.Second)
	}
}
