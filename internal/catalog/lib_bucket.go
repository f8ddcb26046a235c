package catalog

// Transfers take as long as their size needs, so none of these clients is looked into.
var (
	flush    = &Send{Protocol: API, Judge: Safe, Client: unknown, Flushes: true}
	uploader = []Func{
		{On: "Uploader", Names: "Upload UploadWithContext", Send: boundedAPI(Safe)},
		{On: "Downloader", Names: "Download DownloadWithContext", Send: boundedAPI(Reads)},
	}
)

var buckets = []*Library{
	{
		Name: "Cloud Storage", Packages: "cloud.google.com/go/storage",
		Funcs: []Func{
			{On: "ObjectHandle", Names: "NewReader NewRangeReader Attrs", Send: boundedAPI(Reads)},
			{On: "ObjectHandle", Names: "Update Delete", Send: boundedAPI(Safe)},
			{On: "Writer", Names: "Close", Send: flush},
		},
	},
	{
		Name: "Go CDK", Packages: "gocloud.dev/blob",
		Funcs: []Func{
			{On: "Bucket", Names: "ReadAll Download Exists Attributes NewReader NewRangeReader ListPage", Send: boundedAPI(Reads)},
			{On: "Bucket", Names: "WriteAll Copy Delete*", Send: boundedAPI(Safe)},
			{On: "Bucket", Names: "Upload", Send: &Send{Protocol: API, Judge: Safe, Client: unknown, Stream: arg(2)}},
			{On: "Writer", Names: "Close", Send: flush},
		},
	},
	{Name: "the AWS SDK", Packages: awsV1 + "/service/s3/s3manager " + awsSDK + "/feature/s3/manager", Funcs: uploader},
}
