print("<svg>" + input() + "</svg>")
