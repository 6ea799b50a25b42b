# Over down: the platform's own 404 page.
exchanges:
  initialize:
    - status: 404
      header: {content-type: text/html}
      body: <title>Azure Container App - Unavailable</title><h1>Error 404 - This Container App is stopped or does not exist.</h1>
