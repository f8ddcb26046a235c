// Command seed is silent: it sends to a server on its developer's machine, and serves nobody.
package main

import (
	"context"
	"log"
	"net/http"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

const endpoint = "http://localhost:4566"

func main() {
	_, err := http.Post(endpoint+"/orders", "text/plain", nil)
	log.Print(err)
	queues := sqs.NewFromConfig(aws.Config{}, func(o *sqs.Options) { o.BaseEndpoint = aws.String(endpoint) })
	log.Print(queues.ListQueues(context.Background(), &sqs.ListQueuesInput{}))
}
