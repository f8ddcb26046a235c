// Package partitions is silent: a failure is kept aside and the condition returns false with no error.
package partitions

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/segmentio/kafka-go"
	"k8s.io/apimachinery/pkg/util/wait"
)

var steps = wait.Backoff{Steps: 5, Duration: 250 * time.Millisecond, Factor: 2, Jitter: 0.3}

type Inspector struct {
	broker string
	dialer *kafka.Dialer
	errs   atomic.Int64
}

func New(broker string) *Inspector {
	return &Inspector{broker: broker, dialer: &kafka.Dialer{Timeout: 4 * time.Second}}
}

func (in *Inspector) Leaders(ctx context.Context, topic string) (map[int]string, error) {
	var found []kafka.Partition
	var last error
	err := wait.ExponentialBackoffWithContext(ctx, steps, func(ctx context.Context) (bool, error) {
		ps, err := in.dialer.LookupPartitions(ctx, "tcp", in.broker, topic)
		if err != nil {
			in.errs.Add(1)
			last = err
			slog.Warn("lookup failed, will retry", "topic", topic, "err", err)

			return false, nil
		}
		found = ps
		return true, nil
	})
	if wait.Interrupted(err) && last != nil {
		err = last
	}
	if err != nil {
		return nil, err
	}
	leaders := make(map[int]string, len(found))
	for _, p := range found {
		leaders[p.ID] = p.Leader.Host
	}
	return leaders, nil
}
