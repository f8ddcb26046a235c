// Package depth is silent: the SQS calls run under a context that is cancelled when the collector gives up.
package depth

import (
	"context"
	"log/slog"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

type Reading struct {
	Queue string
	Depth int
	Err   error
}

type Collector struct {
	SQS     *sqs.Client
	Queues  []string
	partial atomic.Int64
}

func (c *Collector) read(ctx context.Context, queue string) Reading {
	out, err := c.SQS.GetQueueAttributes(ctx, &sqs.GetQueueAttributesInput{QueueUrl: aws.String(queue)})
	if err != nil {
		return Reading{Queue: queue, Err: err}
	}
	n, err := strconv.Atoi(out.Attributes["ApproximateNumberOfMessages"])
	return Reading{Queue: queue, Depth: n, Err: err}
}

func (c *Collector) Collect(ctx context.Context) map[string]int {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	results := make(chan Reading, len(c.Queues))
	for _, q := range c.Queues {
		go func() { results <- c.read(ctx, q) }()
	}
	giveUp := time.NewTimer(3 * time.Second)
	defer giveUp.Stop()
	got := map[string]int{}
gather:
	for range c.Queues {
		select {
		case r := <-results:
			if r.Err != nil {
				slog.Warn("queue depth", "queue", r.Queue, "err", r.Err)
				continue
			}
			got[r.Queue] = r.Depth
		case <-giveUp.C:
			c.partial.Add(1)
			break gather
		}
	}
	return got
}
