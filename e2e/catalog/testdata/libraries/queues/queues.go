// Package queues uses the smaller brokers and task queues.
package queues

import (
	"context"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/avast/retry-go/v4"
	mqtt "github.com/eclipse/paho.mqtt.golang"
	"github.com/hibiken/asynq"
	"github.com/nsqio/go-nsq"
	"gocloud.dev/pubsub"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func NSQ(ctx context.Context, producer *nsq.Producer, order []byte) error {
	return again(ctx, func() error { return producer.Publish("orders", order) }) // want "unsaferetry: producer.Publish"
}

// NSQPing is silent: it publishes nothing.
func NSQPing(ctx context.Context, producer *nsq.Producer) error { return again(ctx, producer.Ping) }

func MQTT(ctx context.Context, client mqtt.Client, order []byte) error {
	return again(ctx, func() error {
		token := client.Publish("orders", 1, false, order) // want "unsaferetry: client.Publish"
		token.Wait()
		return token.Error()
	})
}

// MQTTConnect is silent: to connect again does no harm.
func MQTTConnect(ctx context.Context, client mqtt.Client) error {
	return again(ctx, func() error {
		if token := client.Connect(); token.Wait() && token.Error() != nil {
			return token.Error()
		}
		return nil
	})
}

func CDK(ctx context.Context, topic *pubsub.Topic, order []byte) error {
	return again(ctx, func() error { return topic.Send(ctx, &pubsub.Message{Body: order}) }) // want "unsaferetry: topic.Send"
}

func Task(ctx context.Context, client *asynq.Client, order []byte) error {
	return again(ctx, func() error {
		_, err := client.EnqueueContext(ctx, asynq.NewTask("ship", order)) // want "unsaferetry: client.EnqueueContext"
		return err
	})
}

// NamedTask is silent: a second task with the same id is refused.
func NamedTask(ctx context.Context, client *asynq.Client, id string, order []byte) error {
	return again(ctx, func() error {
		_, err := client.EnqueueContext(ctx, asynq.NewTask("ship", order), asynq.TaskID(id))
		return err
	})
}

// UniqueTask is silent: so is one with the same payload.
func UniqueTask(ctx context.Context, client *asynq.Client, order []byte) error {
	task := asynq.NewTask("ship", order, asynq.Unique(time.Hour))
	return again(ctx, func() error {
		_, err := client.EnqueueContext(ctx, task)
		return err
	})
}

// TwoQueues is silent: each queue keeps its own ids.
func TwoQueues(client *asynq.Client, id string, hold, release []byte) error {
	if _, err := client.Enqueue(asynq.NewTask("expire", hold), asynq.TaskID(id), asynq.Queue("expiry")); err != nil {
		return err
	}
	_, err := client.Enqueue(asynq.NewTask("commit", release), asynq.TaskID(id), asynq.Queue("commit"))
	return err
}

func Watermill(publisher message.Publisher, order *message.Message) (err error) {
	for range 3 { // want "nobackoff: publisher.Publish"
		if err = publisher.Publish("orders", order); err == nil {
			break
		}
	}
	return err
}

// WatermillWaits is silent: it waits, and the message's UUID may deduplicate.
func WatermillWaits(ctx context.Context, publisher message.Publisher, order *message.Message) error {
	return again(ctx, func() error { return publisher.Publish("orders", order) })
}
