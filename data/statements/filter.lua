-- A filter for pandoc that makes a statement fit for a page: it has no styles or scripts, and its
-- pictures come from the judge.

---@param text string
---@return string
local function url_encoded(text)
  return (text:gsub("[^A-Za-z0-9._-]", function(byte) return ("%%%02X"):format(byte:byte()) end))
end

local figures = {count = 0}
local counter_of_class = {illustrated = figures, aside = figures, tabulated = {count = 0}}
---@type table<string, integer>
local number_of_label = {}

local numbering = {
  Div = function(div)
    local counter = counter_of_class[div.classes[1]]
    if not counter then return nil end
    div = div:walk({Div = function(inner)
      if not inner.classes:includes("legend") or not inner.content[1] then return nil end
      counter.count = counter.count + 1
      inner.content[1].content:insert(1, pandoc.Str(counter.count .. ". "))
      return inner
    end})
    div:walk({Span = function(span) number_of_label[span.identifier] = counter.count end})
    return div
  end,
}

local function without_style(element)
  element.attributes = {}
  return element
end

local rendering = {
  Span = without_style,
  Div = without_style,
  -- A typewriter font has no ligatures, and such text is often to be printed exactly.
  Code = function(code)
    for typeset, typed in pairs({["–"] = "--", ["—"] = "---", ["‘"] = "`", ["’"] = "'", ["“"] = '"', ["”"] = '"'}) do
      code.text = code.text:gsub(typeset, typed)
    end
    return code
  end,
  OrderedList = function(list)
    local style = list.style
    list.style = "DefaultStyle"
    return pandoc.Div(list, {class = style})
  end,
  Header = function(header)
    header.level = math.min(header.level + 1, 6)
    header.identifier = ""
    return header
  end,
  Link = function(link)
    local number = number_of_label[link.attributes.reference]
    if number then return pandoc.Str(tostring(number)) end
    return link.target:match("^https?://") and without_style(link) or link.content
  end,
  Image = function(image)
    local amount, unit = (image.attributes.width or ""):match("^([%d.]+)(.*)$")
    local scale = ({["%"] = 1, cm = 38, mm = 3.8, ["in"] = 96})[unit]
    local width = scale and (' width="%.0f%s"'):format(amount * scale, unit == "%" and unit or "")
    return pandoc.RawInline("html", ('<img src="%s%s" alt=""%s>'):format(
      os.getenv("PICTURE_PREFIX"), url_encoded(image.src), width or ""))
  end,
  -- MathML needs no script. What pandoc cannot convert is left to KaTeX.
  Math = function(formula)
    local tag = formula.mathtype == "DisplayMath" and "tex-block" or "tex-inline"
    local html = pandoc.write(pandoc.Pandoc(pandoc.Plain(formula)), "html", {html_math_method = "mathml"})
    if html:find("<math") then
      return pandoc.RawInline("html", (html:gsub("<annotation.*</annotation>", ""):gsub(' style="[^"]*"', "")))
    end
    return {pandoc.RawInline("html", "<" .. tag .. ">"), pandoc.Str(formula.text),
            pandoc.RawInline("html", "</" .. tag .. ">")}
  end,
}

return {numbering, rendering}
