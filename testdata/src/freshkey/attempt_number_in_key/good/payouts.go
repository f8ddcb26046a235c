// Package payouts uses the attempt number only in the log.
package payouts

import (
	"context"
	"errors"
	"log"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

func Queue(ctx context.Context, q *sqs.Client, queue, payout string) error {
	var errs []error
	for attempt := range 3 {
		id := "payout-" + payout
		_, err := q.SendMessage(ctx, &sqs.SendMessageInput{QueueUrl: &queue, MessageBody: &payout, MessageDeduplicationId: &id})
		if err == nil {
			return nil
		}
		log.Printf("attempt %d of %s: %v", attempt, id, err)
		errs = append(errs, err)
		time.Sleep(time.Second)
	}
	return errors.Join(errs...)
}
