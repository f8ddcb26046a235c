// Package payroll adds each payslip to the run's key.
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
		id := "payroll/" + run + "/" + slip
		if _, err := q.SendMessage(ctx, &sqs.SendMessageInput{QueueUrl: &queue, MessageBody: &slip, MessageDeduplicationId: &id}); err != nil {
			return err
		}
	}
	return nil
}
