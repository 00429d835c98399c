#include "rich/time/time_zone.h"

#include <array>
#include <cmath>
#include <ctime>

#include "rich/letter_case.h"
#include "rich/support.h"
#include "ruby/number.h"
#include "ruby/regex.h"

namespace hierax::types {
namespace {

struct ZoneNames {
  int minutes;
  std::string_view names;
};

// As measured from Ruby 3.3, whose offsets for a few of these are not the real ones.
constexpr std::array<ZoneNames, 41> zone_names{{
    {-720, "aoe,dateline,idlw,y"},
    {-660, "nt,nut,samoa,sst,x"},
    {-600, "ahst,ckt,hast,hawaiian,hst,taht,w"},
    {-540, "akst,alaskan,gamt,hadt,hdt,v,yst"},
    {-510, "mart"},
    {-480, "akdt,pacific,pst,u,ydt"},
    {-420, "mountain,mst,pdt,t,us mountain"},
    {-360, "canada central,central,central america,cst,east,galt,mdt,mexico,s"},
    {-300, "act,cdt,cist,cot,easst,eastern,ect,est,pet,r,sa pacific,us eastern"},
    {-240, "ast,atlantic,bot,cidst,clt,edt,fkt,gyt,pacific sa,q,sa western,vet"},
    {-210, "newfoundland"},
    {-180, "adt,art,brt,clst,e. south america,fkst,gft,greenland,p,pmst,pyst,rott,sa eastern,srt,uyt,warst,wgt"},
    {-150, "nst"},
    {-120, "at,brst,fnt,o,pmdt,uyst,wgst"},
    {-90, "ndt"},
    {-60, "azores,azot,cape verde,cvt,egt,n"},
    {0, "azost,egst,gmt,greenwich,ut,utc,wet,wt,z"},
    {60, "a,bst,central europe,central european,cet,fwt,met,mewt,mez,romance,swt,w. central africa,w. europe,wat,west"},
    {120, "b,cat,cest,e. europe,eet,egypt,fle,fst,gtb,jerusalem,mest,mesz,sast,south africa,wast"},
    {180, "arab,arabic,bt,c,e. africa,eat,eest,fet,idt,msk,russian,syot,trt"},
    {210, "iran,irst"},
    {240, "arabian,azt,caucasus,d,get,kuyt,msd,mut,ret,samt,sct"},
    {270, "afghanistan,aft,irdt"},
    {300, "aqtt,azst,e,ekaterinburg,mawt,mvt,orat,pkt,tft,tjt,tmt,uzt,west asia,yekt"},
    {330, "india,ist"},
    {345, "nepal,npt"},
    {360, "almt,btt,central asia,f,iot,kgt,n. central asia,omst,qyzt,sri lanka,vost,yekst"},
    {390, "cct,mmt,myanmar"},
    {420, "cxt,davt,g,hovt,ict,krat,north asia,novst,novt,omsst,se asia,wib"},
    {480,
     "awst,bnt,cast,china,chot,h,hkt,hovst,irkt,krast,malay peninsula,myt,north asia east,pht,sgt,taipei,ulat,w. "
     "australia,wadt,wita"},
    {525, "acwst"},
    {540, "awdt,chost,i,irkst,jst,korea,kst,pwt,tlt,tokyo,ulast,wit,yakt,yakutsk"},
    {570, "acst,aus central,cen. australia"},
    {600, "aest,aus eastern,chst,chut,ddut,e. australia,gst,k,pgt,tasmania,vladivostok,vlat,west pacific,yakst,yapt"},
    {630, "acdt,lhst"},
    {660, "aedt,central pacific,eadt,kost,l,lhdt,magt,nct,nft,pont,sakt,sbt,sret,vlast,vut"},
    {720, "anast,anat,fiji,fjt,gilt,idle,m,magst,mht,new zealand,nfdt,nrt,nzst,nzt,petst,pett,tvt,wakt,wft"},
    {765, "chast"},
    {780, "fjst,nzdt,phot,tkt,tonga,tot"},
    {825, "chadt"},
    {840, "lint,tost"},
}};

std::optional<std::int64_t> named_offset(std::string_view name) {
  std::int64_t shift = 0;
  for (const std::string_view suffix : {" standard time", " daylight time", " dst"}) {
    if (!name.ends_with(suffix)) continue;
    name.remove_suffix(suffix.size());
    shift = suffix == " standard time" ? 0 : 3600;
    break;
  }
  for (const auto& [minutes, names] : zone_names) {
    if (fmt::format(",{},", names).find(fmt::format(",{},", name)) != std::string::npos) {
      return std::int64_t{minutes} * 60 + shift;
    }
  }
  return std::nullopt;
}

// "5", "0530", "053015", "5:30", "5:30:15" or "5.5".
std::optional<std::int64_t> numeric_offset(std::string_view text) {
  std::string_view digits = take_while(text, is_digit);
  if (text.empty()) {
    std::int64_t seconds = digits_value(take_while(digits, is_digit, 2 - digits.size() % 2)) * 3600;
    seconds += digits_value(take_while(digits, is_digit, 2)) * 60;
    return seconds + digits_value(take_while(digits, is_digit, 2));
  }
  const std::int64_t hours = digits_value(digits);
  if (hours > 23) return std::nullopt;
  if (!skip(text, ":")) {
    text.remove_prefix(1);
    return hours * 3600 + std::llround(ruby::parse_float(fmt::format("0.{}", take_while(text, is_digit))) * 3600);
  }
  const std::int64_t minutes = digits_value(take_while(text, is_digit));
  const std::int64_t seconds = skip(text, ":") ? digits_value(text) : 0;
  if (minutes > 59 || seconds > 59) return std::nullopt;
  return hours * 3600 + minutes * 60 + seconds;
}

std::int64_t local_offset() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return local.tm_gmtoff;
}

}  // namespace

std::optional<std::string> take_time_zone(std::string_view& text) {
  static const ruby::Regex zone(
      R"((?i)\A(?:(?:gmt|utc?)?[+-]\d+(?:[.,:]\d+(?::\d+)?)?|[a-z.\s]+(?:standard|daylight)\s+time\b|[a-z]+(?:\sdst)?\b))");
  const auto match = is_valid_utf8(text) ? zone.match(text) : std::nullopt;
  if (!match) return std::nullopt;
  std::string name(match->text(text));
  text.remove_prefix(name.size());
  return name;
}

std::optional<std::int64_t> utc_offset(std::string_view text) {
  if (equal_ignoring_ascii_case(text, "current")) return local_offset();
  const std::string zone = ascii_lower(take_time_zone(text).value_or(""));
  std::string_view rest = zone;
  if (zone.find_first_of("+-") == std::string::npos) {
    std::string name;
    while (!rest.empty()) {
      if (!take_while(rest, is_space).empty() && !name.empty()) name += ' ';
      name += take_while(rest, [](char character) { return !is_space(character); });
    }
    return named_offset(name);
  }
  if (!skip(rest, "gmt")) skip(rest, "utc");
  const bool west = rest.starts_with('-');
  const auto offset = west || rest.starts_with('+') ? numeric_offset(rest.substr(1)) : std::nullopt;
  return offset && west ? -*offset : offset;
}

}  // namespace hierax::types
