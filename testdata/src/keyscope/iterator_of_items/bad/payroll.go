// Package payroll makes one key outside a loop over distinct payslips.
package payroll

import (
	"context"
	"iter"

	"github.com/aws/aws-sdk-go-v2/service/sqs"
	"github.com/google/uuid"
)

func Run(ctx context.Context, q *sqs.Client, queue string, slips iter.Seq[string]) error {
	run := uuid.NewString()
	for slip := range slips {
		id := "payroll/" + run
		if _, err := q.SendMessage(ctx, &sqs.SendMessageInput{QueueUrl: &queue, MessageBody: &slip, MessageDeduplicationId: &id}); err != nil { // want `q\.SendMessage.*MessageDeduplicationId.*Run`
			return err
		}
	}
	return nil
}
