// Package topics is part of a tree that is reported: the converted wait.Backoff has a Cap but no Steps.
package topics

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"example.com/cases/deadretry/tuning_without_steps/bad/tuning"
	"github.com/IBM/sarama"
	"k8s.io/apimachinery/pkg/util/wait"
)

type Reconciler struct {
	admin sarama.ClusterAdmin
	bo    wait.Backoff
}

func New(admin sarama.ClusterAdmin) *Reconciler {
	return &Reconciler{admin: admin, bo: tuning.Default().Backoff()}
}

func (r *Reconciler) Remove(ctx context.Context, topic string) error {
	var last error
	bo := r.bo

	err := wait.ExponentialBackoffWithContext(ctx, bo, func(context.Context) (bool, error) { // want `wait\.ExponentialBackoffWithContext never repeats r\.admin\.DeleteTopic: its number of attempts is not set`
		last = r.admin.DeleteTopic(topic)
		switch {
		case last == nil, errors.Is(last, sarama.ErrUnknownTopicOrPartition):
			return true, nil
		case errors.Is(last, sarama.ErrTopicAuthorizationFailed):
			return false, last
		}
		slog.Info("topic not removed yet", "topic", topic, "err", last)
		return false, nil
	})
	if wait.Interrupted(err) {
		return fmt.Errorf("remove %s: %w", topic, errors.Join(err, last))
	}
	return err
}
