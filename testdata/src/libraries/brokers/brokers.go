// Package brokers uses sarama, kafka-go, NATS and amqp091.
package brokers

import (
	"context"
	"errors"

	"github.com/IBM/sarama"
	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"
	amqp "github.com/rabbitmq/amqp091-go"
	"github.com/segmentio/kafka-go"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Sarama(brokers []string, message *sarama.ProducerMessage) error {
	producer, err := sarama.NewSyncProducer(brokers, sarama.NewConfig())
	if err != nil {
		return err
	}
	_, _, err = producer.SendMessage(message) // want "hiddenretry: .*up to 4 times"
	return err
}

func SaramaIdempotent(brokers []string, message *sarama.ProducerMessage) error {
	config := sarama.NewConfig()
	config.Producer.Idempotent = true
	producer, err := sarama.NewSyncProducer(brokers, config)
	if err != nil {
		return err
	}
	_, _, err = producer.SendMessage(message)
	return err
}

func Kafka(ctx context.Context, message kafka.Message) error {
	return (&kafka.Writer{Topic: "orders"}).WriteMessages(ctx, message) // want "hiddenretry: .*up to 10 times"
}

func KafkaOnce(ctx context.Context, message kafka.Message) error {
	return (&kafka.Writer{Topic: "orders", MaxAttempts: 1}).WriteMessages(ctx, message)
}

func FreshID(ctx context.Context, js jetstream.JetStream, order []byte) error {
	return again(ctx, func() error {
		_, err := js.Publish(ctx, "orders", order, jetstream.WithMsgID(uuid.NewString())) // want "freshkey: "
		return err
	})
}

func OneID(ctx context.Context, js jetstream.JetStream, order []byte) error {
	id := uuid.NewString()
	return again(ctx, func() error {
		_, err := js.Publish(ctx, "orders", order, jetstream.WithMsgID(id))
		return err
	})
}

func Rabbit(ctx context.Context, channel *amqp.Channel, order []byte) error {
	return again(ctx, func() error {
		return channel.PublishWithContext(ctx, "", "orders", false, false, amqp.Publishing{Body: order}) // want "unsaferetry: "
	})
}

func RabbitWhenClosed(ctx context.Context, channel *amqp.Channel, order []byte) error {
	return retry.Do(func() error {
		return channel.PublishWithContext(ctx, "", "orders", false, false, amqp.Publishing{Body: order})
	}, retry.Context(ctx), retry.RetryIf(func(err error) bool { return errors.Is(err, amqp.ErrClosed) }))
}
