package consume

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAFailedPostNamesTheHostAndNothingElseOfTheURL(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	host := server.Listener.Addr().String()
	p, err := newPoster("http://private:private@"+host+"/private?private", "orders-0", nil, nil)
	require.NoError(t, err)

	_, err = p.send(t.Context(), http.MethodPost, p.url, http.Header{}, nil)
	require.EqualError(t, err, "POST "+host+": 404 Not Found")

	server.Close()
	_, err = p.send(t.Context(), http.MethodPost, p.url, http.Header{}, nil)
	require.ErrorContains(t, err, "POST "+host+": ")
	require.NotContains(t, err.Error(), "private")
}
