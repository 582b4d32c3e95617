package traffic

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
)

// eventsPort is that of the pods that take events, and servicePort that of their Service.
const eventsPort, servicePort = 8080, "80"

// NewSendCommand returns "millrace send".
func NewSendCommand() *cobra.Command {
	var s session
	var d eventFlags
	var format kube.Format
	var timeout time.Duration
	cmd := &cobra.Command{
		Use:   "send TYPE/NAME",
		Short: "Put one event into a Broker, a channel, a flow or a sink",
		Long: "Put one event into a Broker, a Channel, an InMemoryChannel, a Sequence, a Parallel, a JobSink, a KafkaSink or a SuperStream, " +
			"through the API server. It exits with 0 once the event is accepted.",
		Example: `  millrace send broker/default -d '{"order": 1}' --type order.placed -a partitionkey=ada` + "\n" +
			"  jq '.[0]' orders.json | millrace send channel/orders -f -",
	}
	flags := kube.AddFlags(cmd)
	cmd.ValidArgsFunction = flags.Complete(addressableKinds)
	cmd.RunE = common.UntilSignal(func(ctx context.Context, cmd *cobra.Command, args []string) (err error) {
		if s.target, err = addressableKinds.Parse(args); err != nil {
			return err
		}
		e, err := d.build(cmd.InOrStdin(), time.Now())
		if err != nil {
			return err
		}
		if err := s.connect(flags); err != nil {
			return err
		}
		ctx, cancel := common.WithTimeout(ctx, timeout, fmt.Errorf("no answer within %s; the event may still be delivered", timeout))
		defer cancel()
		if err := s.send(ctx, e); err != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
		if format != "" {
			return format.Print(cmd.OutOrStdout(), e)
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s accepted event %s\n", s.target, terminal.Printable(e["id"]))
		return err
	})
	d.addFlags(cmd.Flags())
	cmd.Flags().DurationVar(&timeout, "timeout", time.Minute, "how long to wait for the answer; 0 is for ever")
	kube.AddFormat(cmd, &format)
	kube.AddOperatorNamespace(cmd, &s.operatorNamespace)
	return cmd
}

// send posts an event by port-forwarding. If that is forbidden it tries the Service's proxy, which can be granted without exposing events.
func (s *session) send(ctx context.Context, e members) error {
	at, err := s.locate(ctx)
	if err != nil {
		return err
	}
	body, err := json.Marshal(e)
	if err != nil {
		return err
	}
	err = s.postToPod(ctx, at, body)
	if !apierrors.IsForbidden(err) {
		return err
	}
	if err := s.postToService(ctx, at, body); !errors.Is(err, errNoProxy) {
		return err
	}
	if at.namespace != s.Namespace && at.namespace == s.operatorNamespace {
		return fmt.Errorf("%w. Or have the Role millrace-send of %s bound to you", s.explain(at, err), at.namespace)
	}
	return s.explain(at, err)
}

func (s *session) postToPod(ctx context.Context, at place, body []byte) error {
	pods, err := s.Kube.CoreV1().Pods(at.namespace).List(ctx, metav1.ListOptions{LabelSelector: at.selector})
	if err != nil {
		return err
	}
	i := slices.IndexFunc(pods.Items, func(pod corev1.Pod) bool { return isReady(&pod) })
	if i < 0 {
		return fmt.Errorf("no pod that serves %s is ready; see: %s", s.target, s.statusCommand())
	}
	ctx, disconnect := context.WithCancel(ctx)
	defer disconnect()
	conn, err := s.forward(ctx, &pods.Items[i], eventsPort)
	if err != nil {
		return err
	}
	request, err := newPost(ctx, "http://"+at.service+at.path, body)
	if err != nil {
		return err
	}
	// A body that is too large is answered before it has been read. Any other failure to write shows as one to read.
	go func() { _ = request.Write(conn) }()
	response, err := http.ReadResponse(bufio.NewReader(conn), request)
	if err != nil {
		return fmt.Errorf("pod/%s gave no answer: %w", pods.Items[i].Name, err)
	}
	defer response.Body.Close()
	return s.checkResponse(response)
}

var errNoProxy = errors.New("the Service's proxy is forbidden")

// postToService posts through the Service's proxy. The REST client would resend, and would hide the dispatcher's answer.
func (s *session) postToService(ctx context.Context, at place, body []byte) error {
	client, err := rest.HTTPClientFor(s.Config)
	if err != nil {
		return err
	}
	url := s.Kube.CoreV1().RESTClient().Post().Namespace(at.namespace).Resource("services").Name(at.service + ":" + servicePort).
		SubResource("proxy").Suffix(at.path).URL()
	request, err := newPost(ctx, url.String(), body)
	if err != nil {
		return err
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusForbidden { // A dispatcher never answers so.
		return errNoProxy
	}
	return s.checkResponse(response)
}

func newPost(ctx context.Context, url string, body []byte) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err == nil {
		request.Header.Set("Content-Type", structuredType)
	}
	return request, err
}

func (s *session) checkResponse(response *http.Response) error {
	if response.StatusCode == http.StatusAccepted {
		return nil
	}
	text, _ := io.ReadAll(io.LimitReader(response.Body, 4<<10))
	return fmt.Errorf("%s answered %d %s: %s", s.target, response.StatusCode, http.StatusText(response.StatusCode), terminal.Printable(strings.TrimSpace(string(text))))
}
