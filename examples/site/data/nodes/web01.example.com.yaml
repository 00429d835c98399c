app::workers: 8
